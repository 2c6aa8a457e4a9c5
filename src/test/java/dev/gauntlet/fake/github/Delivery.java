package dev.gauntlet.fake.github;

import java.net.URI;

/** One attempt to send a webhook. */
public final class Delivery {
  /** The status when nothing was sent, or nobody answered. */
  public static final int UNANSWERED = 0;

  private final Webhooks webhooks;
  private final String event;
  private final String guid;
  private final byte[] body;
  private final int status;

  Delivery(Webhooks webhooks, String event, String guid, byte[] body, int status) {
    this.webhooks = webhooks;
    this.event = event;
    this.guid = guid;
    this.body = body;
    this.status = status;
  }

  public String event() {
    return event;
  }

  public String guid() {
    return guid;
  }

  public byte[] body() {
    return body.clone();
  }

  /** The App's answer, or {@link #UNANSWERED}. */
  public int status() {
    return status;
  }

  public Delivery sendTo(URI address) {
    return webhooks.send(address, event, guid, body);
  }

  /** Lists it among the App's deliveries as one that reached nobody. */
  public Delivery lose() {
    return webhooks.log().record(new Delivery(webhooks, event, guid, body, UNANSWERED));
  }

  /** Sends the same bytes with the same GUID, to the address that webhooks go to now. */
  public Delivery resend() {
    return webhooks.send(event, guid, body);
  }
}
