package dev.gauntlet.browser;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.gauntlet.settings.PreviewHosts;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;

/**
 * The only way out of the browser's sandbox: a SOCKS5 proxy (RFC 1928) on a socket file, which
 * connects to allowed hosts alone. All protocols pass through it alike, and it reads none of them.
 */
final class Gate implements AutoCloseable {
  private static final int MOST_CONNECTIONS = 256;
  private static final int CONNECT_MILLIS = 10_000;
  private static final int CONNECT_BY_NAME = 0x05_01_00_03;
  private static final byte GRANTED = 0;
  private static final byte REFUSED = 2;

  interface Resolver {
    InetAddress resolve(String host) throws UnknownHostException;
  }

  private final PreviewHosts hosts;
  private final Resolver resolver;
  private final ServerSocketChannel server;
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Semaphore room = new Semaphore(MOST_CONNECTIONS);

  Gate(Path socket, PreviewHosts hosts, Resolver resolver) throws IOException {
    this.hosts = hosts;
    this.resolver = resolver;
    server =
        ServerSocketChannel.open(StandardProtocolFamily.UNIX)
            .bind(UnixDomainSocketAddress.of(socket));
    threads.execute(this::accept);
  }

  private void accept() {
    try (server) {
      while (server.isOpen()) {
        room.acquire();
        var client = server.accept();
        threads.execute(() -> serve(client));
      }
    } catch (IOException | InterruptedException | RejectedExecutionException _) {
      // The gate was closed.
    }
  }

  private void serve(SocketChannel client) {
    try (client;
        var remote = SocketChannel.open()) {
      var in = new DataInputStream(Channels.newInputStream(client));
      in.skipNBytes(1);
      in.skipNBytes(in.readUnsignedByte());
      client.write(ByteBuffer.wrap(new byte[] {5, 0}));
      var granted =
          in.readInt() == CONNECT_BY_NAME
              && connect(
                  remote,
                  new String(in.readNBytes(in.readUnsignedByte()), US_ASCII),
                  in.readUnsignedShort());
      client.write(
          ByteBuffer.wrap(new byte[] {5, granted ? GRANTED : REFUSED, 0, 1, 0, 0, 0, 0, 0, 0}));
      if (granted) {
        threads.execute(() -> copy(client, remote));
        copy(remote, client);
      }
    } catch (IOException | RejectedExecutionException _) {
      // The browser sees the connection fail.
    } finally {
      room.release();
    }
  }

  /** A name is not even looked up before it is allowed, as a look-up can carry data out. */
  private boolean connect(SocketChannel remote, String name, int port) throws IOException {
    var host = name.contains(":") ? "[" + name + "]" : name;
    if (!hosts.allows(host, port)) {
      return false;
    }
    var address = resolver.resolve(host);
    var isThisMachine =
        address.isLoopbackAddress() || address.isAnyLocalAddress() || address.isLinkLocalAddress();
    // Whoever owns a name under a wildcard can point it anywhere.
    if (isThisMachine && !hosts.names(host, port)) {
      return false;
    }
    remote.socket().connect(new InetSocketAddress(address, port), CONNECT_MILLIS);
    return true;
  }

  private static void copy(SocketChannel from, SocketChannel to) {
    try (from;
        to) {
      Channels.newInputStream(from).transferTo(Channels.newOutputStream(to));
    } catch (IOException _) {
      // One side hung up.
    }
  }

  /** An interrupt closes the channel that a thread waits on. */
  @Override
  public void close() {
    threads.shutdownNow();
  }
}
