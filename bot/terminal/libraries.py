"""Whether the installed libraries are within the bounds that Cardnight declares. It imports none of them."""

from importlib import metadata

from packaging.requirements import Requirement

from bot.terminal.findings import Finding, Verdict


def examine_libraries() -> Finding:
    required = map(Requirement, metadata.requires("cardnight") or ())
    faults = [fault for requirement in required if (fault := _fault(requirement))]
    if faults:
        return Finding(
            "libraries", Verdict.FAIL, f"{'; '.join(faults)}. In Cardnight's folder, run: pip install ."
        )
    return Finding("libraries", Verdict.OK, "all within their bounds")


def _fault(requirement: Requirement) -> str | None:
    """A library that only an extra or another platform needs may be absent."""
    try:
        version = metadata.version(requirement.name)
    except metadata.PackageNotFoundError:
        return None if requirement.marker else f"{requirement.name} is missing"
    if requirement.specifier.contains(version, prereleases=True):
        return None
    return f"{requirement.name} is {version}, and must be {requirement.specifier}"
