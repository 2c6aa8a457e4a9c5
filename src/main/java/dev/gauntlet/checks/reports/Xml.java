package dev.gauntlet.checks.reports;

import static java.util.Objects.requireNonNullElse;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.StringReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A cursor on one element of streamed XML. No DTD is read, so no entity is ever expanded. */
public final class Xml {
  private static final int DEEPEST = 100;

  private final String report;
  private final XMLStreamReader reader;
  private int depth;

  Xml(String report, String text) {
    this.report = report;
    var factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
    // These two count every &lt; as well, of which a large report has any number.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    try {
      reader = factory.createXMLStreamReader(new StringReader(text));
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
    while (depth == 0) {
      next();
    }
  }

  public String name() {
    return reader.getLocalName();
  }

  /** Empty where there is none. Attributes are to be read before children or text. */
  public String attribute(String name) {
    return requireNonNullElse(reader.getAttributeValue(null, name), "");
  }

  /** Runs {@code visit} with the cursor on each child in turn; what it leaves unread is skipped. */
  public void children(Runnable visit) {
    for (var own = depth; depth >= own; ) {
      if (next() == START_ELEMENT && depth == own + 1) {
        visit.run();
      }
    }
  }

  /** The same for the outermost elements called {@code name}, however far below. */
  public void each(String name, Runnable visit) {
    children(() -> {
      if (name().equals(name)) {
        visit.run();
      } else {
        each(name, visit);
      }
    });
  }

  public String text() {
    var text = new StringBuilder();
    for (var own = depth; depth >= own; ) {
      if (next() == CHARACTERS) {
        text.append(reader.getText());
      }
    }
    return text.toString().strip();
  }

  ReportException refusal(String problem) {
    return new ReportException(report, problem);
  }

  private int next() {
    try {
      var event = reader.next();
      depth += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
      return event;
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  private ReportException malformed(XMLStreamException e) {
    return refusal("is not valid XML: " + String.valueOf(e.getMessage()).replace('\n', ' '));
  }
}
