"""Finding and reading the policy file."""

from activities.recognize.page.profiles import load_profiles
from infra.documents import load_document
from infra.settings import Settings
from models.errors import InputError
from models.policy import Policy


def load_policy(settings: Settings) -> Policy:
    """The named file, else `policy.yaml` in the home, else the defaults. A broken file is refused, never skipped."""
    in_home = (settings.home / name for name in ("policy.yaml", "policy.yml"))
    # A link that leads nowhere is a broken file too.
    path = settings.policy_file or next((path for path in in_home if path.exists() or path.is_symlink()), None)
    if path is None:
        return Policy()
    path = path.expanduser()
    policy = load_document(path, Policy)
    profiles = load_profiles(settings.home)
    for app in policy.test_apps:
        if (profile := profiles.named(app.package)) and profile.commercial:
            lines = path.read_bytes().splitlines()
            line = max((n for n, text in enumerate(lines, 1) if app.package.encode() in text), default=1)
            raise InputError(
                f"{path}, line {line}, test_apps: {app.package} is the commercial app {profile.name}, "
                "which can never be a test app: remove the entry."
            )
    return policy
