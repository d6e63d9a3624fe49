"""A tournament is a few secret deals that one server plays for points."""
