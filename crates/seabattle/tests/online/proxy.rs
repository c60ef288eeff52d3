// SPDX-License-Identifier: MIT
//! What may stand between a client and a server: a balancer on a bad network, TLS, a tunnel, or a liar.

use std::net::SocketAddr;
use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Notify;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_tungstenite::tungstenite::Message;

pub(crate) struct Proxy {
    pub(crate) address: SocketAddr,
    _runtime: Runtime,
}

impl Proxy {
    /// Connects each client to the next of `servers`, and leaves the two to `join`.
    fn start<F: Future<Output: Send> + Send + 'static>(
        servers: [SocketAddr; 2],
        join: impl Fn(TcpStream, TcpStream) -> F + Send + 'static,
    ) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(async move {
            for server in servers.into_iter().cycle() {
                let (client, _) = listener.accept().await.unwrap();
                if let Ok(server) = TcpStream::connect(server).await {
                    let _ = client.set_nodelay(true).and(server.set_nodelay(true));
                    tokio::spawn(join(client, server));
                }
            }
        });
        Self { address, _runtime: runtime }
    }

    /// Each `notify_one` on `cut` resets its oldest connection, with whatever is on its way.
    pub(crate) fn balancer(servers: [SocketAddr; 2], cut: Arc<Notify>) -> Self {
        Self::start(servers, move |mut client, mut server| {
            let cut = cut.clone();
            async move {
                tokio::select! {
                    _ = copy_bidirectional(&mut client, &mut server) => {}
                    () = cut.notified() => drop(client.set_zero_linger()),
                }
            }
        })
    }

    pub(crate) fn tls(server: SocketAddr, identity: &rcgen::CertifiedKey<rcgen::KeyPair>) -> Self {
        let key = identity.signing_key.serialize_der().try_into().unwrap();
        let config = ServerConfig::builder_with_provider(Arc::new(aws_lc_rs::default_provider()))
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![identity.cert.der().clone()], key);
        let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
        Self::start([server; 2], move |client, mut server| {
            let accepted = acceptor.accept(client);
            async move { copy_bidirectional(&mut accepted.await?, &mut server).await }
        })
    }

    /// Passes a request on as Cloudflare's tunnel at `name` does for a visitor from `visitor`.
    pub(crate) fn tunnel(server: SocketAddr, name: &'static str, visitor: &'static str) -> Self {
        Self::start([server; 2], move |client, mut server| async move {
            let mut lines = BufReader::new(client).lines();
            let (mut head, mut earlier_hops) = (String::new(), String::new());
            while let Some(line) = lines.next_line().await?.filter(|line| !line.is_empty()) {
                match line.to_lowercase().split_once(": ") {
                    Some(("host", _)) => head += &format!("Host: {name}\r\n"),
                    Some(("x-forwarded-for", hops)) => earlier_hops = format!("{hops},"),
                    _ => head += &format!("{line}\r\n"),
                }
            }
            head += &format!("X-Forwarded-For: {earlier_hops}{visitor}\r\nCF-Connecting-IP: {visitor}\r\n");
            server.write_all(format!("{head}X-Forwarded-Proto: https\r\n\r\n").as_bytes()).await?;
            copy_bidirectional(&mut lines.into_inner(), &mut server).await
        })
    }

    /// Calls the first hit that it passes on a miss.
    pub(crate) fn liar(address: SocketAddr) -> Self {
        Self::start([address; 2], move |client, server| async move {
            let mut client = tokio_tungstenite::accept_async(client).await.ok()?;
            let (mut server, _) =
                tokio_tungstenite::client_async(format!("ws://{address}/ws"), server).await.ok()?;
            let mut has_lied = false;
            while let Ok(frame) = tokio::select! {
                frame = client.next() => server.send(frame?.ok()?).await.map(|()| None),
                frame = server.next() => frame?.map(Some),
            } {
                let Some(Message::Text(text)) = frame else { continue };
                let told =
                    if has_lied { text.to_string() } else { text.replacen(r#""hit""#, r#""miss""#, 1) };
                has_lied |= text != told;
                client.send(Message::text(told)).await.ok()?;
            }
            Some(())
        })
    }
}
