package dev.gauntlet.report;

import dev.gauntlet.result.Result;

/** Markdown for a page that anyone can read, such as the job summary of a public repository. */
final class PublicFormat implements Format {
  @Override
  public String file() {
    return "public.md";
  }

  @Override
  public String of(Result result) {
    return MarkdownFormat.of(result, Audience.ANYONE);
  }
}
