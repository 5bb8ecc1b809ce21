"""Self-contained HTML pages, on which every value is escaped."""

import time
from importlib.metadata import version

from termsift.language import listed, tr


def render_page(template: str, **values: object) -> bytes:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("termsift", "resources"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    common = {"tr": tr, "listed": listed, "date": time.strftime("%Y-%m-%d"), "version": version("termsift")}
    return environment.get_template(template).render(common | values).encode(errors="replace")
