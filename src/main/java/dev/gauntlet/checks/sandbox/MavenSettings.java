package dev.gauntlet.checks.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Maven's settings.xml, cut down to where it sends requests. */
final class MavenSettings {
  private MavenSettings() {}

  static String routesIn(List<Path> files) {
    var documents = files.stream().map(MavenSettings::parse).toList();
    return "<settings><mirrors>%s</mirrors><proxies>%s</proxies></settings>\n"
        .formatted(
            copies(documents, "mirror", List.of("id", "mirrorOf", "url", "blocked")),
            copies(
                documents,
                "proxy",
                List.of("id", "active", "protocol", "host", "port", "nonProxyHosts")));
  }

  private static String copies(List<Document> documents, String tag, List<String> kept) {
    return documents.stream()
        .flatMap(document -> elements(document.getElementsByTagName(tag)))
        .map(entry ->
            kept.stream()
                .flatMap(field -> elements(entry.getElementsByTagName(field)))
                .map(MavenSettings::copy)
                .collect(Collectors.joining("", "<" + tag + ">", "</" + tag + ">")))
        .collect(Collectors.joining());
  }

  private static String copy(Element field) {
    var text = Registries.withoutLogin(field.getTextContent().strip());
    return "<%1$s>%2$s</%1$s>"
        .formatted(field.getTagName(), text.replace("&", "&amp;").replace("<", "&lt;"));
  }

  private static Stream<Element> elements(NodeList nodes) {
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i));
  }

  private static Document parse(Path file) {
    try {
      return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(file.toFile());
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new UncheckedIOException(
          "Maven's settings in %s cannot be read: %s".formatted(file, e.getMessage()),
          new IOException(e));
    }
  }
}
