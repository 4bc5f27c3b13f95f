"""Loads saved objects into Kibana 8, through its import API."""

import urllib3

from ...core.errors import EngineError
from ...store.engine.access import CA_FILE, HOW_TO_SIGN_IN, auth_headers, check_url, tls_context

_TIMEOUT_SECONDS = 60


def load(url: str, objects: bytes) -> str:
    """Imports saved objects, in place of any with the same ids. Returns the address of the dashboard."""
    url = _checked(url)
    status, answer = _post(url, objects)
    match status, answer:
        case 200, {"success": True, "successResults": [*results]} if len(results) == len(objects.splitlines()):
            # Kibana gives an object a new id when another space holds the one asked for.
            ids = {result["type"]: result.get("destinationId", result["id"]) for result in results}
            return f"{url}/app/dashboards#/view/{ids['dashboard']}"
        case 200, {"errors": [*errors]}:
            causes = ", ".join(f"{error['id']} ({error['error']['type']})" for error in errors)
            raise EngineError(f"Kibana at {url} did not import {causes}")
        case 401, _:
            raise EngineError(f"Kibana at {url} refused the credentials, or got none; {HOW_TO_SIGN_IN}")
        case 503, _:
            raise EngineError(f"Kibana at {url} is not ready yet; try again in a minute")
        case _, {"statusCode": _, "message": str(message)} if status != 404:
            raise EngineError(f"Kibana at {url} rejected the objects with status {status}: {message[:300]}")
    raise EngineError(f"{url} answers with status {status}, but not as Kibana 8 does; check its port and base path")


def _checked(url: str) -> str:
    try:
        return check_url(url)
    except EngineError:
        raise EngineError(
            f"Kibana's URL must look like http://localhost:5601, with no user or password; for those, {HOW_TO_SIGN_IN}"
        ) from None


def _post(url: str, objects: bytes) -> tuple[int, object]:
    try:
        with urllib3.PoolManager(ssl_context=tls_context(), timeout=_TIMEOUT_SECONDS, retries=False) as http:
            response = http.request(
                "POST",
                f"{url}/api/saved_objects/_import?overwrite=true",
                headers={"kbn-xsrf": "true", **auth_headers()},
                fields={"file": ("termclue.ndjson", objects, "application/x-ndjson")},  # The extension is required.
            )
    except urllib3.exceptions.SSLError as error:
        raise EngineError(
            f"no verified TLS connection to {url}: {error}. If its certificate is your own, set {CA_FILE}"
        ) from error
    except urllib3.exceptions.HTTPError as error:
        raise EngineError(f"cannot reach Kibana at {url}; check the address, or run `docker compose up`") from error
    try:
        return response.status, response.json()
    except ValueError:
        return response.status, None
