from django.db import models

from .fields import Base58Field, PlainTsidField, PlainUuidField, TsidField


class Order(models.Model):
    id = TsidField(primary_key=True)
    ref = Base58Field()


class Item(models.Model):
    id = TsidField(primary_key=True)
    order = models.ForeignKey(Order, models.CASCADE)


def as_text(column: str, type: str) -> models.Func:
    template = f"%(expressions)s::{type}::text"
    return models.Func(column, template=template, output_field=models.TextField())


def from_text(text: str, type: str) -> models.Func:
    return models.Func(models.Value(text), function=f"{type}_try")


class Post(models.Model):
    """Post.objects.annotate(id_text=as_text("id", "tsid")).get(id=from_text(text, "tsid"))"""

    id = PlainTsidField(primary_key=True)
    ref = PlainUuidField()


class Comment(models.Model):
    id = PlainTsidField(primary_key=True)
    post = models.ForeignKey(Post, models.CASCADE)
