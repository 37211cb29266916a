"""Holding the bot's requests against Discord's own OpenAPI description. Without that file, pytest warns."""

import json
import re
import warnings
from functools import cache

import jsonschema_rs

from tests.outside import DATA

FILE = "discord-openapi.json"
_NULL = {"type": "null"}


def check_requests(requests):
    """Each is a method, a path below `/api/v10`, and a JSON body or None."""
    if not (DATA / FILE).exists():
        warnings.warn(
            f"Requests were NOT checked against Discord's schema: {FILE} is not in {DATA}", stacklevel=1
        )
        return
    faults = {fault for request in requests for fault in faults_in(*request)}
    assert not faults, "Discord's schema refuses:\n" + "\n".join(sorted(faults))


def faults_in(method, path, body):
    template = next((template for pattern, template in _routes() if pattern.fullmatch(path)), None)
    if template is None or method.lower() not in _description()["paths"][template]:
        return [f"{method} {path}: there is no such route"]
    validator = _validator(method.lower(), template)
    if validator is None:
        return [f"{method} {template}: it takes no body"] if body else []
    return [
        f"{method} {template} at /{'/'.join(map(str, error.instance_path))}: {error.message[-300:]}"
        for error in validator.iter_errors(body)
    ]


@cache
def _description():
    description = json.loads((DATA / FILE).read_bytes())
    schemas = description["components"]["schemas"]
    # Discord's documentation allows these two, and its schema leaves them out.
    schemas["MessageAttachmentRequest"]["properties"]["id"] = {"type": ["integer", "string"]}
    schemas["ApplicationCommandUpdateRequest"]["properties"]["nsfw"] = {"type": "boolean"}
    return description


@cache
def _routes():
    """A route with a fixed word, such as `@original`, comes before one with a parameter in that place."""
    templates = sorted(_description()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"{\w+}", "[^/]+", template)), template) for template in templates]


@cache
def _validator(method, template):
    body = _description()["paths"][template][method].get("requestBody")
    return body and jsonschema_rs.Draft202012Validator(_strict(body["content"]["application/json"]["schema"]))


def _strict(schema):
    """The schema with its references filled in, unknown fields refused, and each union chosen by `type`."""
    schema = dict(_resolved(schema))
    if "properties" in schema:
        schema["properties"] = {name: _strict(field) for name, field in schema["properties"].items()}
        schema.setdefault("additionalProperties", False)
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            schema[keyword] = _strict(schema[keyword])
    if "allOf" in schema:
        schema["allOf"] = [_strict(part) for part in schema["allOf"]]
    if branches := schema.pop("oneOf", None) or schema.pop("anyOf", None):
        schema |= _union([_strict(branch) for branch in branches])
    return schema


def _union(branches):
    """Choosing the branch makes an error name the field at fault, where "none of these fits" would not."""
    if _NULL in branches:
        return {"if": _NULL, "else": _union([branch for branch in branches if branch != _NULL])}
    if len(branches) == 1:
        return branches[0]
    kinds = [branch.get("properties", {}).get("type", {}).get("enum") for branch in branches]
    if not all(kinds):
        return {"anyOf": branches}
    return {
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"enum": [kind for each in kinds for kind in each]}},
        "allOf": [
            {"if": {"properties": {"type": {"enum": each}}}, "then": branch}
            for each, branch in zip(kinds, branches, strict=True)
        ],
    }


def _resolved(schema):
    if "$ref" not in schema:
        return schema
    return _description()["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
