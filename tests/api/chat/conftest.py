from tests.chat_platforms.office import exits, open_office, stand_in  # noqa: F401
