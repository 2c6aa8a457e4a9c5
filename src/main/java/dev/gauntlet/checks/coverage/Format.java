package dev.gauntlet.checks.coverage;

import dev.gauntlet.checks.reports.ReportFile;

/** A kind of coverage report. */
enum Format {
  LCOV(TextFormats::lcov),
  GO(TextFormats::go),
  COBERTURA(XmlFormats::cobertura),
  JACOCO(XmlFormats::jacoco),
  COVERAGE_PY(JsonFormats::coveragePy),
  ISTANBUL(JsonFormats::istanbul),
  SIMPLECOV(JsonFormats::simpleCov);

  /** Where a reader puts what it finds: each call begins one more record of that path. */
  interface Records {
    Hits open(String path);
  }

  interface Reader {
    /** False where the report is of another format. */
    boolean read(ReportFile report, Records records);
  }

  @SuppressWarnings("ImmutableEnumChecker") // References to static methods.
  final Reader reader;

  Format(Reader reader) {
    this.reader = reader;
  }
}
