"""The user's own company, which is the buyer on its bills and never their vendor."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


_Texts = Annotated[tuple[str, ...], BeforeValidator(_as_list)]


class Company(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    names: _Texts = ()
    tax_ids: _Texts = ()
    ibans: _Texts = ()


NO_COMPANY = Company()
