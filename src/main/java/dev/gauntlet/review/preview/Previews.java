package dev.gauntlet.review.preview;

import dev.gauntlet.checks.sandbox.Sandbox;
import java.nio.file.Path;

/**
 * What it takes to walk a pull request's preview.
 *
 * @param folder screenshots go in its {@code previews}
 */
public record Previews(Deployments deployments, Sandbox sandbox, Path folder) {}
