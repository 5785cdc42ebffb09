"""The files that give each process its side of the links. A service's folder is installed as /etc/fairy/NAME."""

import json
from inspect import cleandoc

from infra.credentials.deployment import Deployment, Passwords
from infra.settings import CREDENTIALS_FILE

INSTALLED = "/etc/fairy"
AUTHORITY, CERTIFICATE, KEY = "authority.pem", "cert.pem", "key.pem"
API_CERTIFICATE, API_KEY = "api-cert.pem", "api-key.pem"

Files = dict[str, str]

_HEADING = "Written by `fairy credentials`, which writes it again when it renews."


def worker(deployment: Deployment, passwords: Passwords, **more: object) -> Files:
    settings = {
        "url": f"https://{deployment.address('api')}",
        "tls_ca": AUTHORITY,
        "temporal_address": deployment.address("temporal"),
        "temporal_tls_cert": CERTIFICATE,
        "temporal_tls_key": KEY,
        "postgres_url": f"postgresql://fairy@{deployment.address('postgres')}/fairy?sslmode=verify-full",
        "postgres_password": passwords.postgres_password,
        "s3_url": f"https://{deployment.address('s3')}",
        "s3_access_key": "fairy",
        "s3_secret_key": passwords.s3_secret_key,
        "secret_key": passwords.secret_key,
    }
    lines = (f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in (settings | more).items())
    return {CREDENTIALS_FILE: f"# {_HEADING} Put your own settings in fairy.toml.\n{''.join(lines)}"}


def server(deployment: Deployment, passwords: Passwords) -> Files:
    return worker(
        deployment,
        passwords,
        port=deployment.ports["api"],
        public_url=f"https://{deployment.address('api')}",
        api_token=passwords.api_token,
        api_tls_cert=API_CERTIFICATE,
        api_tls_key=API_KEY,
    )


def postgres(deployment: Deployment, passwords: Passwords) -> Files:
    here = f"{INSTALLED}/postgres"
    return {
        "env": _variables(POSTGRES_PASSWORD=passwords.postgres_admin_password),
        "postgresql.conf": _text(f"""
            # {_HEADING}
            listen_addresses = '*'
            port = {deployment.ports["postgres"]}
            max_connections = 300
            ssl = on
            ssl_cert_file = '{here}/{CERTIFICATE}'
            ssl_key_file = '{here}/{KEY}'
            hba_file = '{here}/pg_hba.conf'
        """),
        "pg_hba.conf": _text(f"""
            # {_HEADING}
            local    all                           postgres       peer
            local    all                           all            scram-sha-256
            hostssl  fairy                         fairy     all  scram-sha-256
            hostssl  temporal,temporal_visibility  temporal  all  scram-sha-256
        """),
        "databases.sql": _text(f"""
            CREATE ROLE fairy LOGIN PASSWORD '{passwords.postgres_password}';
            CREATE DATABASE fairy OWNER fairy ENCODING 'UTF8' TEMPLATE template0;
            CREATE ROLE temporal LOGIN PASSWORD '{passwords.temporal_password}';
            CREATE DATABASE temporal OWNER temporal;
            CREATE DATABASE temporal_visibility OWNER temporal;
        """),
    }


def s3(deployment: Deployment, passwords: Passwords) -> Files:
    here = f"{INSTALLED}/s3"
    return {
        "env": _variables(
            AWS_ACCESS_KEY_ID="fairy",
            AWS_SECRET_ACCESS_KEY=passwords.s3_secret_key,
            S3_PORT=deployment.ports["s3"],
            # Beside its S3 port, SeaweedFS opens one for gRPC that takes new keys from anybody, unless these are set.
            WEED_GRPC_CA=f"{here}/{AUTHORITY}",
            WEED_GRPC_S3_CERT=f"{here}/{CERTIFICATE}",
            WEED_GRPC_S3_KEY=f"{here}/{KEY}",
        )
    }


def temporal(deployment: Deployment, passwords: Passwords) -> Files:
    """The variables are those of the configuration that is built into `temporal-server`, and of its tools."""
    here, postgres_port = f"{INSTALLED}/temporal", deployment.ports["postgres"]
    authority, certificate, key = (f"{here}/{name}" for name in (AUTHORITY, CERTIFICATE, KEY))
    of_server = _variables(
        DB="postgres12",
        POSTGRES_SEEDS="localhost",
        DB_PORT=postgres_port,
        POSTGRES_USER="temporal",
        POSTGRES_PWD=passwords.temporal_password,
        SQL_TLS_ENABLED="true",
        SQL_CA=authority,
        SQL_HOST_VERIFICATION="true",
        BIND_ON_IP="0.0.0.0",
        TEMPORAL_BROADCAST_ADDRESS="127.0.0.1",
        FRONTEND_GRPC_PORT=deployment.ports["temporal"],
        TEMPORAL_TLS_REQUIRE_CLIENT_AUTH="true",
        TEMPORAL_TLS_SERVER_CA_CERT=authority,
        TEMPORAL_TLS_SERVER_CERT=certificate,
        TEMPORAL_TLS_SERVER_KEY=key,
        TEMPORAL_TLS_INTERNODE_SERVER_NAME="temporal",
        TEMPORAL_TLS_CLIENT1_CA_CERT=authority,
        TEMPORAL_TLS_FRONTEND_CERT=certificate,
        TEMPORAL_TLS_FRONTEND_KEY=key,
        TEMPORAL_TLS_FRONTEND_SERVER_NAME="temporal",
        DYNAMIC_CONFIG_FILE_PATH=f"{here}/dynamic.yaml",
    )
    of_tools = _variables(
        SQL_PLUGIN="postgres12",
        SQL_HOST="localhost",
        SQL_PORT=postgres_port,
        SQL_USER="temporal",
        SQL_PASSWORD=passwords.temporal_password,
        SQL_TLS="true",
        SQL_TLS_CA_FILE=authority,
        TEMPORAL_ADDRESS=f"localhost:{deployment.ports['temporal']}",
        TEMPORAL_TLS_SERVER_CA_CERT_PATH=authority,
        TEMPORAL_TLS_CLIENT_CERT_PATH=certificate,
        TEMPORAL_TLS_CLIENT_KEY_PATH=key,
    )
    tuning = _text(f"""
        # {_HEADING}
        # Without it, the ports on which Temporal's services find each other take any peer.
        system.enableRingpopTLS: [{{value: true}}]
        # A step is five activities in a row, and the default rate of polling would triple its cost.
        history.transferProcessorMaxPollRPS: [{{value: 1000}}]
        matching.numTaskqueueReadPartitions: [{{value: 1}}]
        matching.numTaskqueueWritePartitions: [{{value: 1}}]
        frontend.enableServerVersionCheck: [{{value: false}}]
    """)
    return {"env": of_server, "tools.env": of_tools, "dynamic.yaml": tuning}


def temporal_ui(deployment: Deployment, passwords: Passwords) -> Files:
    """The UI has no login short of an identity provider, so nginx asks for a password in front of it."""
    here = f"{INSTALLED}/temporal-ui"
    return {
        "env": _variables(
            TEMPORAL_ADDRESS=f"localhost:{deployment.ports['temporal']}",
            TEMPORAL_TLS_CA=f"{here}/{AUTHORITY}",
            TEMPORAL_TLS_CERT=f"{here}/{CERTIFICATE}",
            TEMPORAL_TLS_KEY=f"{here}/{KEY}",
            TEMPORAL_TLS_ENABLE_HOST_VERIFICATION="true",
            TEMPORAL_TLS_SERVER_NAME="temporal",
        ),
        "users": f"admin:{{PLAIN}}{passwords.temporal_ui_password}\n",
        "site.conf": _text(f"""
            # {_HEADING}
            server {{
                listen 8233 ssl;
                ssl_certificate {here}/{CERTIFICATE};
                ssl_certificate_key {here}/{KEY};
                auth_basic "Temporal";
                auth_basic_user_file {here}/users;
                location / {{
                    proxy_pass http://127.0.0.1:8080;
                    proxy_set_header Host $http_host;
                    proxy_set_header Authorization "";
                }}
            }}
        """),
    }


def _variables(**values: object) -> str:
    return f"# {_HEADING}\n" + "".join(f"{name}={value}\n" for name, value in values.items())


def _text(indented: str) -> str:
    return cleandoc(indented).rstrip() + "\n"
