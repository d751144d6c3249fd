import datetime
import re

from django.contrib.postgres.fields import ArrayField
from django.db import models

from .fields import KeyField, generated


class User(models.Model):
    id = models.BigIntegerField(
        primary_key=True, db_default=models.Func(function="tsid_generate"), editable=False
    )
    friends = ArrayField(models.BigIntegerField())

    class Meta:
        db_table = "users"
        ordering = ["id"]


class Keys(models.Model):
    tsid = generated("tsid", primary_key=True)
    order_id = KeyField("typeid", "order_id", null=True)
    ulid = generated("ulid", null=True)
    base58 = generated("base58", null=True)
    shortuuid = generated("shortuuid", null=True)
    objectid = generated("objectid", null=True)
    pushid = generated("pushid", null=True)
    ksuid = generated("ksuid", null=True)
    scoped_id = KeyField("scoped_id", null=True)

    class Meta:
        db_table = "keys"


def add(friends: list[int]) -> User:
    return User.objects.create(friends=friends)


def find(text: str) -> models.QuerySet[User]:
    """A bad id finds nothing. Django itself checks the number's range."""
    return (
        User.objects.filter(id=text) if re.fullmatch("[0-9]{1,19}", text) else User.objects.none()
    )


def find_all(ids: list[int]) -> models.QuerySet[User]:
    return User.objects.filter(id__in=ids)


def page(after: int, size: int) -> models.QuerySet[User]:
    return User.objects.filter(id__gt=after)[:size]


def since(time: datetime.datetime) -> models.QuerySet[User]:
    first = models.Func(time, function="tsid_min", output_field=models.BigIntegerField())
    return User.objects.filter(id__gte=first)
