// SPDX-License-Identifier: MIT
//! How much of the server's certificate each `sslmode` checks (docs/database.md).

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms, aws_lc_rs};
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use x509_cert::der::oid::db::{rfc4519::COMMON_NAME, rfc5280::ID_CE_SUBJECT_ALT_NAME};
use x509_cert::der::{Decode, Encode};
use x509_cert::{Certificate, TbsCertificate};

use super::address::{Address, Mode, Roots};
use crate::{Result, StoreError};

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        Self::of(&error)
    }
}

pub(super) fn config(address: &Address) -> Result<ClientConfig> {
    let provider = Arc::new(aws_lc_rs::default_provider());
    let verifier =
        Verifier { trust: Trust::of(address)?, algorithms: provider.signature_verification_algorithms };
    let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let builder = builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match (&address.client_certificate, &address.client_key) {
        (Some(certificate), Some(key)) => {
            let key = PrivateKeyDer::from_pem_file(key).map_err(|cause| unreadable(key, &cause))?;
            builder.with_client_auth_cert(certificates(certificate)?, key)?
        }
        (None, None) => builder.with_no_client_auth(),
        _ => return Err(StoreError("sslcert and sslkey must be given together".into())),
    };
    // A server insists on this under `sslnegotiation=direct`.
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok(config)
}

fn certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>> {
    match CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(found) if found.is_empty() => Err(unreadable(file, &pem::Error::NoItemsFound)),
        found => found.map_err(|cause| unreadable(file, &cause)),
    }
}

fn unreadable(file: &Path, cause: &pem::Error) -> StoreError {
    StoreError(format!("cannot read {} as PEM: {cause}", file.display()))
}

/// Where libpq looks when no `sslrootcert` is given.
fn usual_roots() -> Option<PathBuf> {
    let folders = directories::BaseDirs::new()?;
    let folder = if cfg!(windows) {
        folders.data_dir().join("postgresql")
    } else {
        folders.home_dir().join(".postgresql")
    };
    Some(folder.join("root.crt")).filter(|file| file.exists())
}

#[derive(Debug)]
struct Trust {
    authorities: RootCertStore,
    /// Those from a file, any of which may be the server's own.
    listed: Vec<CertificateDer<'static>>,
    checks_name: bool,
}

impl Trust {
    /// `None` if any certificate will do.
    fn of(address: &Address) -> Result<Option<Self>> {
        let file = match &address.roots {
            Roots::Unnamed => usual_roots(),
            Roots::System => None,
            Roots::File(file) => Some(file.clone()),
        };
        let (trusts_system, checks_name) = match (address.mode, &file) {
            (Mode::Disable, _) | (Mode::Allow | Mode::Prefer, None) => return Ok(None),
            (Mode::VerifyCa, None) => {
                return Err(StoreError("sslmode=verify-ca needs sslrootcert=FILE".into()));
            }
            // libpq would check less, but those who wrote such an address were promised the whole check.
            (Mode::Require, _) if !address.names_roots => (true, true),
            (Mode::VerifyFull, _) => (file.is_none(), true),
            (_, Some(_)) | (Mode::Require, None) => (false, false),
        };
        let listed = file.as_deref().map(certificates).transpose()?.unwrap_or_default();
        let mut authorities = RootCertStore::empty();
        authorities.add_parsable_certificates(listed.clone());
        if trusts_system {
            authorities.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        }
        Ok(Some(Self { authorities, listed, checks_name }))
    }
}

#[derive(Debug)]
struct Verifier {
    trust: Option<Trust>,
    algorithms: WebPkiSupportedAlgorithms,
}

fn fields(certificate: &CertificateDer) -> Result<TbsCertificate, Error> {
    Ok(Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?.tbs_certificate)
}

/// libpq, unlike a browser, takes the common name of a certificate that has no other names.
fn has_only_common_name(certificate: &TbsCertificate, host: &ServerName) -> bool {
    let mut subject = certificate.subject.0.iter().flat_map(|part| part.0.iter());
    certificate.extensions.iter().flatten().all(|extension| extension.extn_id != ID_CE_SUBJECT_ALT_NAME)
        && subject.any(|it| {
            it.oid == COMMON_NAME && it.value.value().eq_ignore_ascii_case(host.to_str().as_bytes())
        })
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(Trust { authorities, listed, checks_name }) = &self.trust else {
            return Ok(ServerCertVerified::assertion());
        };
        let parsed = certificate.try_into()?;
        // A self-signed certificate usually calls itself an authority, which no chain may end in.
        if listed.contains(certificate) {
            let validity = fields(certificate)?.validity;
            let [from, to] =
                [validity.not_before, validity.not_after].map(|time| time.to_unix_duration().as_secs());
            if !(from..=to).contains(&now.as_secs()) {
                return Err(CertificateError::Expired.into());
            }
        } else {
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                authorities,
                intermediates,
                now,
                self.algorithms.all,
            )?;
        }
        if *checks_name && (listed.is_empty() || !has_only_common_name(&fields(certificate)?, host)) {
            verify_server_name(&parsed, host)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if self.trust.is_some() {
            return crypto::verify_tls13_signature(message, certificate, signed, &self.algorithms);
        }
        // rustls cannot read the X.509 version 1 that `openssl x509 -req` makes, but its key is enough here.
        let key = fields(certificate)?
            .subject_public_key_info
            .to_der()
            .map_err(|_| CertificateError::BadEncoding)?;
        crypto::verify_tls13_signature_with_raw_key(message, &key.into(), signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
