"""Keeps the bot from starting a new database where the host probably meant another."""

import re
from collections.abc import Mapping

# A variable that each platform sets. Unless given a volume, all of them wipe the disk at a deploy.
_PLATFORMS = {
    "DYNO": "Heroku",
    "RAILWAY_PROJECT_ID": "Railway",
    "RAILWAY_ENVIRONMENT": "Railway",
    "RAILWAY_ENVIRONMENT_NAME": "Railway",
    "RENDER": "Render",
    "FLY_APP_NAME": "Fly.io",
    "KOYEB_APP_NAME": "Koyeb",
    "K_SERVICE": "Cloud Run",
    "GAE_APPLICATION": "App Engine",
    "CONTAINER_APP_NAME": "Azure Container Apps",
    "ECS_CONTAINER_METADATA_URI_V4": "Amazon ECS",
    "REPLIT_DEPLOYMENT": "Replit",
}
_ADDRESS_NAME = re.compile(r"(?i)(DATABASE|POSTGRES|POSTGRESQL|PG|DB)_([A-Z]{1,20}_)?UR[LI]")


def objection(variables: Mapping[str, str | None]) -> str | None:
    """Says why a new SQLite file should not be made, for a host who has named no database."""
    given = sorted(name for name, value in variables.items() if value and value.strip())
    for name in filter(_ADDRESS_NAME.fullmatch, given):
        return (
            f"{name} is set, but Three Peaks reads only THREEPEAKS_DB. Set THREEPEAKS_DB to that"
            " address to use PostgreSQL, or to a file such as threepeaks.db to use SQLite."
        )
    for name in filter(_PLATFORMS.__contains__, given):
        return (
            f"This looks like {_PLATFORMS[name]}, which wipes its disk at each deploy. Set"
            " THREEPEAKS_DB to a postgresql:// address, or to a file on a persistent volume."
        )
    return None
