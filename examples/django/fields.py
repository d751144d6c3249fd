from typing import Any

from django.db import models


class Generated(models.Field):
    """Lets the database make the value, and reads it back."""

    generator: str
    db_returning = True
    empty_strings_allowed = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"blank": True, "editable": False, **kwargs})

    def db_type_suffix(self, connection: Any) -> str:
        return f"DEFAULT {self.generator}()"

    def pre_save(self, instance: models.Model, add: bool) -> Any:
        value = super().pre_save(instance, add)
        return models.Func(function=self.generator) if add and value is None else value


class KeyField(Generated):
    """A native type. Its values are strings."""

    type: str

    def db_type(self, connection: Any) -> str:
        return self.type


@KeyField.register_lookup
class Exact(models.lookups.Exact):
    """A bad id matches no row, so get() raises DoesNotExist."""

    def process_rhs(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        sql, params = super().process_rhs(compiler, connection)
        if self.rhs_is_direct_value():
            sql = f"{self.lhs.output_field.type}_try({sql}::text)"
        return sql, params


class TsidField(KeyField):
    type, generator = "tsid", "tsid_generate"


class Base58Field(KeyField):
    type, generator = "base58", "base58_generate"


class PlainTsidField(Generated, models.BigIntegerField):
    generator = "tsid_generate"


class PlainUuidField(Generated, models.UUIDField):
    generator = "idgen_uuid_v4"
