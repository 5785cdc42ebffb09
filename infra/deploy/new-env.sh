#!/bin/sh
# Writes the passwords that compose.yaml needs to .env, beside it.
set -eu
cd "$(dirname "$0")"
if [ -e .env ]; then
    echo ".env exists, and the stored data depends on its keys: it was left as it is." >&2
    exit 1
fi
umask 077
for name in API_TOKEN SECRET_KEY POSTGRES_PASSWORD TEMPORAL_PASSWORD S3_SECRET_KEY; do
    echo "$name=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"
done > .env
echo "Wrote $PWD/.env. Its API_TOKEN signs in to the console."
