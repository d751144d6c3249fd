"""Usage: django_check.py dump|load ROWS_FILE, with the recipe importable as the app `shop`."""

import os
import sys

import django
import pytest
from django.conf import settings
from django.core.management import call_command


def check_native(Order, Item):
    first, second = Order.objects.create(), Order.objects.create()
    assert (len(first.id), len(first.ref)) == (13, 22) and first.id < second.id
    assert all(order.id > second.id for order in Order.objects.bulk_create([Order(), Order()]))
    assert (
        Order.objects.get(pk=f" {first.id.lower()} ") == Order.objects.get(ref=first.ref) == first
    )
    assert list(Order.objects.filter(id__in=[second.id, first.id]).order_by("id")) == [
        first,
        second,
    ]
    item = Item.objects.create(order=second)
    assert Order.objects.get(item__id=item.id) == second
    assert Item.objects.select_related("order").get(pk=item.id).order.ref == second.ref
    first.full_clean()
    first.save()
    for bad in ("nope", "G000000000000", "", 32):
        with pytest.raises(Order.DoesNotExist):
            Order.objects.get(pk=bad)

    Order.objects.get_or_create(id="000000000000A")
    thirty_two, _ = Order.objects.get_or_create(id="0000000000010")
    assert Item.objects.get(pk=Item.objects.create(order=thirty_two).id).order_id == "0000000000010"


def check_plain(Post, Comment, as_text, from_text):
    first, second = Post.objects.create(), Post.objects.create()
    assert 2**53 < first.id < second.id and first.ref.version == 4
    posts = Post.objects.annotate(id_text=as_text("id", "tsid"), ref_text=as_text("ref", "base58"))
    found = posts.get(pk=first.id)
    assert (len(found.id_text), len(found.ref_text)) == (13, 22)
    assert posts.get(id=from_text(found.id_text, "tsid")) == first
    assert posts.get(ref=from_text(found.ref_text, "base58")) == first
    assert list(posts.filter(id__in=[second.id, first.id]).order_by("id")) == [first, second]
    assert posts.get(comment=Comment.objects.create(post=second)) == second
    with pytest.raises(Post.DoesNotExist):
        posts.get(id=from_text("nope", "tsid"))


def main(step, rows):
    database = {"ENGINE": "django.db.backends.postgresql", "NAME": os.environ["PGDATABASE"]}
    settings.configure(INSTALLED_APPS=["shop"], DATABASES={"default": database})
    django.setup()
    from shop import models

    call_command("makemigrations", "shop", check_changes=step == "load")
    call_command("migrate")
    if step == "load":
        call_command("loaddata", rows)
        assert models.Item.objects.filter(order="0000000000010").count() == 1
    check_native(models.Order, models.Item)
    check_plain(models.Post, models.Comment, models.as_text, models.from_text)
    call_command("dumpdata", output=rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
