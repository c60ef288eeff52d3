// SPDX-License-Identifier: MIT
//! A PostgreSQL address does what it does for `psql`, which is asked too, against a real server with TLS.

use std::fs;
use std::process::Command;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use seabattle_store::Location;
use seabattle_testkit::{Postgres, Process, postgres_programs};
use tempfile::TempDir;

use crate::commands::{fails, seabattle};
use crate::raw::{Raw, create, terms};
use crate::world::BINARY;
use Outcome::{Encrypted, Fails, Plain};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Plain,
    Encrypted,
    Fails(&'static str),
}

fn subject(common_name: &str, names: &[&str], is_authority: bool) -> CertificateParams {
    let mut subject =
        CertificateParams::new(names.iter().map(ToString::to_string).collect::<Vec<_>>()).unwrap();
    subject.distinguished_name.push(DnType::CommonName, common_name);
    if is_authority {
        subject.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    }
    subject
}

/// A database with its tables, and a client's home folder with `provider.pem` and `stranger.pem`.
struct Site {
    postgres: Postgres,
    home: TempDir,
    provider: CertifiedIssuer<'static, KeyPair>,
}

impl Site {
    fn new() -> Self {
        let (postgres, home) = (Postgres::start().unwrap(), tempfile::tempdir().unwrap());
        let [provider, _] = ["provider", "stranger"].map(|name| {
            let authority =
                CertifiedIssuer::self_signed(subject(name, &[], true), KeyPair::generate().unwrap()).unwrap();
            fs::write(home.path().join(name).with_extension("pem"), authority.pem()).unwrap();
            authority
        });
        let runtime = tokio::runtime::Runtime::new().unwrap();
        runtime.block_on(Location::Postgres(postgres.url()).open()).unwrap();
        postgres.configure("log_connections = on").unwrap();
        Self { postgres, home, provider }
    }

    fn restart(&self, access: &str) {
        self.postgres.install("pg_hba.conf", access).unwrap();
        self.postgres.crash().and_then(|()| self.postgres.resume()).unwrap();
    }

    fn issue(&self, subject: CertificateParams) -> (String, String) {
        let key = KeyPair::generate().unwrap();
        (subject.signed_by(&key, &self.provider).unwrap().pem(), key.serialize_pem())
    }

    /// The server is certified as 127.0.0.1, and not as localhost.
    fn with_tls() -> Self {
        let site = Self::new();
        let (certificate, key) = site.issue(subject("database", &["127.0.0.1"], false));
        site.postgres.use_tls(&certificate, &key).unwrap();
        site
    }

    /// A `case` is the address's settings, and then any variables of the environment. The `Err` is what was printed.
    fn connect(&self, command: &mut Command, case: &str) -> Result<Outcome, String> {
        let mut words = case.split(' ');
        command.arg(format!("{}?{}", self.postgres.url(), words.next().unwrap()));
        command.env_clear().env("HOME", self.home.path()).current_dir(self.home.path());
        let logged = self.postgres.log().len();
        let output = command.envs(words.map(|word| word.split_once('=').unwrap())).output().unwrap();
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        let log = self.postgres.log().split_off(logged);
        let line = log.lines().find(|line| line.contains("connection authorized")).unwrap();
        Ok(if line.contains("SSL enabled") { Encrypted } else { Plain })
    }

    fn ours(&self, case: &str, expected: Outcome) {
        match (self.connect(Command::new(BINARY).args(["backup", "games", "--database"]), case), expected) {
            (Err(said), Fails(cause)) => {
                assert!(said.contains(cause) && !said.contains("secret"), "{case}: {said}")
            }
            (outcome, _) => assert_eq!(outcome, Ok(expected), "{case}"),
        }
    }

    fn like_psql(&self, cases: &[(&str, Outcome)]) {
        for &(case, expected) in cases {
            self.ours(case, expected);
            let mut psql = Command::new(postgres_programs().unwrap().join("psql"));
            match (self.connect(psql.args(["--no-password", "--command=SELECT"]), case), expected) {
                (Err(_), Fails(_)) => {}
                (outcome, _) => assert_eq!(outcome, Ok(expected), "psql with {case}"),
            }
        }
    }
}

#[test]
fn each_mode_checks_what_it_does_for_psql() {
    Site::with_tls().like_psql(&[
        ("", Encrypted),
        ("sslmode=disable", Plain),
        ("sslmode=allow", Plain),
        ("sslmode=prefer&gssencmode=disable", Encrypted),
        ("sslmode=prefer&sslrootcert=stranger.pem", Plain),
        ("sslmode=require&sslrootcert=provider.pem&host=localhost", Encrypted),
        ("sslmode=require&sslrootcert=stranger.pem", Fails("UnknownIssuer")),
        ("sslmode=verify-ca&sslrootcert=provider.pem&host=localhost", Encrypted),
        ("sslmode=verify-ca&sslrootcert=stranger.pem", Fails("UnknownIssuer")),
        ("sslmode=verify-ca", Fails("needs sslrootcert")),
        ("sslmode=verify-full&sslrootcert=provider.pem", Encrypted),
        ("sslmode=verify-full&sslrootcert=provider.pem&host=localhost", Fails("not valid for name")),
        ("sslmode=verify-full&sslrootcert=stranger.pem SSL_CERT_FILE=provider.pem", Fails("UnknownIssuer")),
        ("sslmode=verify-full", Fails("sslrootcert=FILE")),
        ("sslmode=verify-full&sslrootcert=missing.pem", Fails("missing.pem")),
        ("sslmode=verify-full&sslrootcert=games", Fails("cannot read games as PEM")),
        (" PGSSLMODE=disable", Plain),
        ("sslmode=verify-full PGSSLMODE=disable PGSSLROOTCERT=provider.pem", Encrypted),
        ("sslmode=secret", Fails("sslmode must be")),
        ("colour=secret", Fails("colour")),
        ("secret", Fails("name=value")),
    ]);
}

#[test]
fn require_with_no_file_in_the_address_checks_the_signer_and_the_name() {
    let site = Site::with_tls();
    site.ours("sslmode=require", Fails("sslrootcert=FILE"));
    for variable in ["SSL_CERT_FILE", "PGSSLROOTCERT"] {
        site.ours(&format!("sslmode=require {variable}=provider.pem"), Encrypted);
        site.ours(
            &format!("sslmode=require&host=localhost {variable}=provider.pem"),
            Fails("not valid for name"),
        );
    }
}

/// `psql` has had `sslrootcert=system` only since version 16, so it is not asked.
#[test]
fn the_system_s_roots_vouch_only_together_with_the_name() {
    let site = Site::with_tls();
    site.ours("sslrootcert=system SSL_CERT_FILE=provider.pem", Encrypted);
    site.ours("sslmode=verify-full SSL_CERT_FILE=provider.pem", Encrypted);
    site.ours("sslrootcert=system SSL_CERT_FILE=stranger.pem", Fails("UnknownIssuer"));
    site.ours("sslrootcert=system&host=localhost SSL_CERT_FILE=provider.pem", Fails("not valid for name"));
    site.ours("sslrootcert=system&sslmode=verify-ca", Fails("needs sslmode=verify-full"));
}

#[test]
fn only_the_weak_modes_go_along_with_the_server() {
    let site = Site::new();
    site.restart("host all all all trust");
    site.like_psql(&[("", Plain), ("sslmode=require", Fails("does not support TLS"))]);
    let site = Site::with_tls();
    site.restart("hostssl all all all trust");
    site.like_psql(&[("sslmode=allow", Encrypted), ("sslmode=disable", Fails("pg_hba.conf"))]);
    site.restart("hostnossl all all all trust");
    site.like_psql(&[("", Plain), ("sslmode=require&sslrootcert=provider.pem", Fails("pg_hba.conf"))]);
}

#[test]
fn a_self_signed_certificate_in_the_usual_place_vouches_for_itself_until_it_expires() {
    let site = Site::new();
    let folder = site.home.path().join(".postgresql");
    fs::create_dir(&folder).unwrap();
    for (last_year, outcome) in [(4000, Encrypted), (2001, Fails("Expired"))] {
        let (mut own, key) = (subject("localhost", &[], true), KeyPair::generate().unwrap());
        own.not_after = rcgen::date_time_ymd(last_year, 1, 1);
        let certificate = own.self_signed(&key).unwrap().pem();
        fs::write(folder.join("root.crt"), &certificate).unwrap();
        site.postgres.use_tls(&certificate, &key.serialize_pem()).unwrap();
        site.like_psql(&[
            ("sslmode=verify-full&host=localhost", outcome),
            ("sslmode=verify-full", Fails("certificate")),
        ]);
    }
}

#[test]
fn a_login_is_by_password_or_by_certificate() {
    let site = Site::with_tls();
    site.postgres.execute("ALTER ROLE sea PASSWORD 'secret@'").unwrap();
    let (certificate, key) = site.issue(subject("sea", &[], false));
    for (name, contents) in [("sea.crt", certificate), ("sea.key", key)] {
        let file = site.home.path().join(name);
        fs::write(&file, contents).unwrap();
        fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600)).unwrap();
    }
    site.postgres.install("clients.pem", &site.provider.pem()).unwrap();
    site.postgres.configure("ssl_ca_file = 'clients.pem'").unwrap();
    site.restart("hostssl all all all scram-sha-256");
    site.like_psql(&[
        ("password=secret%40&channel_binding=require", Encrypted),
        (" PGPASSWORD=secret@", Encrypted),
        ("password=secret", Fails("password authentication failed")),
    ]);
    site.restart("hostssl all all all cert");
    site.like_psql(&[
        ("sslcert=sea.crt&sslkey=sea.key", Encrypted),
        ("sslcert=sea.crt", Fails("together")),
        ("sslmode=verify-full&sslrootcert=provider.pem", Fails("client certificate")),
    ]);
}

#[test]
fn a_unix_socket_takes_no_notice_of_the_mode() {
    let site = Site::new();
    let folder = site.postgres.folder().display();
    site.postgres.configure(&format!("unix_socket_directories = '{folder}'")).unwrap();
    site.restart("local all all trust");
    site.like_psql(&[(&format!("host={folder}&sslmode=require"), Plain)]);
}

#[test]
fn the_documented_privileges_are_enough() {
    let (postgres, folder) = (Postgres::start().unwrap(), tempfile::tempdir().unwrap());
    postgres.execute("CREATE ROLE owner LOGIN; CREATE ROLE player LOGIN; CREATE ROLE reader LOGIN").unwrap();
    postgres.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC").unwrap();
    let run = |role, command: &[&str]| {
        let mut command = seabattle(command);
        command
            .env("SEABATTLE_DATABASE", format!("{}?user={role}", postgres.url()))
            .current_dir(folder.path());
        command
    };
    let serve = |role| run(role, &["serve", "--listen=127.0.0.1:0", "--log=off"]);
    fails(&mut serve("owner"), 1, "permission denied for schema public");
    postgres.execute("GRANT CREATE ON SCHEMA public TO owner").unwrap();
    drop(Process::serve(&mut serve("owner")).unwrap());

    let grants = "GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader;
                  GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO player";
    postgres.execute(grants).unwrap();
    let (server, address) = Process::serve(&mut serve("player")).unwrap();
    assert!(Raw::hello(address, create(terms("junior"))).welcome().code.is_some());
    drop(server);
    for (role, command) in [("reader", "backup games"), ("player", "restore games --set-aside=before")] {
        let output = run(role, &command.split(' ').collect::<Vec<_>>()).output().unwrap();
        assert!(output.stdout.ends_with(b": 1\n"), "{output:?}");
    }
}
