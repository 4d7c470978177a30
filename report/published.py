"""The best figures in the literature, to show beside a result. The search never reads them."""

from ..search.result import Published
from ..search.task import Model
from ..support.files import shipped_json


def published(name: str | None, isa: str, model: Model) -> Published | None:
    """The figure for a kernel of this model. One for outputs in place also stands for outputs anywhere."""
    if model["cost"] != "cycles":
        return None
    placement = "any" if model["placement"] == "any" else "in-place"
    variant = f"pairs {placement}" if model.get("lanes") == "pairs" else placement
    tables = shipped_json(__file__, "published.json")
    for wanted in (variant, variant.replace("any", "in-place")):
        for table in tables:
            if (table["isa"], table["variant"]) == (isa, wanted) and name in table["cycles"]:
                return Published(table["cycles"][name], wanted, table["source"])
    return None
