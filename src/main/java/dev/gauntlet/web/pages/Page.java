package dev.gauntlet.web.pages;

/**
 * A template and what fills it.
 *
 * @param refreshes whether the browser is to load it again in a few seconds
 */
record Page(String template, String title, Object content, boolean refreshes) {
  Page(String template, String title, Object content) {
    this(template, title, content, false);
  }
}
