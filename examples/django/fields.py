from typing import Any

from django.db import models
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from idgen_psycopg import use_idgen


@receiver(connection_created)
def on_connect(connection: Any, **_: Any) -> None:
    use_idgen(connection.connection)


class KeyField(models.Field):
    """A key type, or a domain over one. Its values are strings."""

    empty_strings_allowed = False

    def __init__(self, type: str, domain: str = "", **options: Any) -> None:
        self.type, self.domain = type, domain
        super().__init__(**options)

    def deconstruct(self) -> Any:
        name, path, _, options = super().deconstruct()
        return name, path, [self.type, self.domain], options

    def db_type(self, connection: Any) -> str:
        return self.domain or self.type


@KeyField.register_lookup
class Exact(models.lookups.Exact):
    """A bad id matches no row, so get() raises DoesNotExist."""

    def process_rhs(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        sql, params = super().process_rhs(compiler, connection)
        if self.rhs_is_direct_value():
            sql = f"{self.lhs.output_field.type}_try({sql}::text)"
        return sql, params


def generated(type: str, **options: Any) -> KeyField:
    call = models.Func(function=f"{type}_generate", output_field=KeyField(type))
    return KeyField(type, db_default=call, editable=False, **options)
