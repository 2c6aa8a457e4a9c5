package dev.gauntlet.fake.github;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An issue, or the part of a pull request that GitHub also shows as one. */
record Issue(
    long id, int number, String title, @Nullable String body, String author, Instant created) {}
