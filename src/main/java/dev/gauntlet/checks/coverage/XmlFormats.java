package dev.gauntlet.checks.coverage;

import static java.lang.Integer.parseInt;

import dev.gauntlet.checks.reports.ReportFile;
import dev.gauntlet.checks.reports.Xml;
import dev.gauntlet.result.Wording;
import java.util.ArrayList;
import java.util.regex.Pattern;

/** Cobertura's and JaCoCo's XML. */
final class XmlFormats {
  private static final Pattern CONDITIONS = Pattern.compile("\\((\\d+)/(\\d+)\\)");
  private static final Pattern ABSOLUTE = Pattern.compile("^(\\w:)?[/\\\\]");

  private XmlFormats() {}

  static boolean cobertura(ReportFile report, Format.Records records) {
    // Clover's root has the same name, and no rate.
    var root = report.xml("coverage").filter(xml -> !xml.attribute("line-rate").isEmpty());
    root.ifPresent(xml -> {
      var sources = new ArrayList<String>();
      xml.children(() -> {
        if (xml.name().equals("sources")) {
          xml.each("source", () -> sources.add(xml.text()));
        } else {
          xml.each(
              "class",
              () -> {
                var path = xml.attribute("filename");
                var hasRoot = sources.size() == 1 && !ABSOLUTE.matcher(path).find();
                coberturaClass(
                    xml,
                    records.open(
                        hasRoot ? Wording.clip(sources.getFirst(), 500) + "/" + path : path));
              });
        }
      });
    });
    return root.isPresent();
  }

  /** Only the class's own lines: those under its methods repeat them, or mark a declaration. */
  private static void coberturaClass(Xml xml, Hits file) {
    xml.children(() -> {
      if (xml.name().equals("lines")) {
        xml.each(
            "line",
            () -> {
              var number = parseInt(xml.attribute("number"));
              file.line(number, TextFormats.isPositive(xml.attribute("hits")));
              var conditions = CONDITIONS.matcher(xml.attribute("condition-coverage"));
              if (conditions.find()) {
                file.branches(number, parseInt(conditions.group(1)), parseInt(conditions.group(2)));
              }
            });
      }
    });
  }

  static boolean jacoco(ReportFile report, Format.Records records) {
    var root = report.xml("report").filter(xml -> !xml.attribute("name").isEmpty());
    root.ifPresent(xml ->
        xml.each(
            "package",
            () -> {
              var folder = Wording.clip(xml.attribute("name"), 500);
              xml.each(
                  "sourcefile",
                  () -> {
                    var file = records.open(folder + "/" + xml.attribute("name"));
                    xml.each(
                        "line",
                        () -> {
                          var number = count(xml, "nr");
                          file.line(number, count(xml, "ci") > 0);
                          file.branches(
                              number, count(xml, "cb"), count(xml, "cb") + count(xml, "mb"));
                        });
                  });
            }));
    return root.isPresent();
  }

  private static int count(Xml xml, String attribute) {
    return xml.attribute(attribute).isEmpty() ? 0 : parseInt(xml.attribute(attribute));
  }
}
