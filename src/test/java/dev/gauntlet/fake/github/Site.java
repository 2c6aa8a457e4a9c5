package dev.gauntlet.fake.github;

import java.net.URI;

/** What a repository and its pull requests need of the GitHub around them. */
record Site(URI url, Payloads payloads, Webhooks webhooks, Traffic traffic) {}
