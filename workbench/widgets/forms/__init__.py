"""Forms built from schemas. One serves every document, so a new field needs no form code."""

from workbench.widgets.forms.form import Form
from workbench.widgets.forms.names import choose_document

__all__ = ["Form", "choose_document"]
