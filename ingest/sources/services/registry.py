"""The services that `collect` asks, by name."""

from .doaj import Doaj
from .hal import Hal
from .pubmed import PubMed
from .service import Service

SERVICES: dict[str, type[Service]] = {service.name.lower(): service for service in (Hal, PubMed, Doaj)}
