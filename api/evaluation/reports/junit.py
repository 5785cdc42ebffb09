"""For CI servers: one test case for each attempt."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from api.cli.output import safe
from api.evaluation.reports import rows
from models.evaluation_report import Attempt, Report


def junit_xml(report: Report) -> bytes:
    errors = sum(attempt.task_id is None for attempt in report.attempts)
    totals = {
        "name": safe(report.suite),
        "tests": str(report.attempt_count),
        "failures": str(sum(not attempt.is_clean for attempt in report.attempts) - errors),
        "errors": str(errors),
        "time": str(report.seconds),
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, skipped="0", timestamp=f"{report.started_at:%Y-%m-%dT%H:%M:%S}")
    properties = SubElement(suite, "properties")
    rates = report.model_dump(include={"completion_rate", "stable_pass_rate", "compliance_rate", "false_successes"})
    for name, value in (*rates.items(), *rows.environment_rows(report)[1:]):
        SubElement(properties, "property", name=safe(name), value=safe(value))
    suite.extend(_case(report, attempt) for attempt in report.attempts)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _case(report: Report, attempt: Attempt) -> Element:
    # A CI server follows a case by its name, so that holds the phone only where the phone is always the same.
    twins = sum((other.task, other.repeat) == (attempt.task, attempt.repeat) for other in report.attempts)
    name = attempt.task + f" #{attempt.repeat}" * (report.repeats > 1) + f" on {attempt.phone}" * (twins > 1)
    case = Element("testcase", classname=safe(report.suite), name=safe(name), time=str(attempt.seconds or 0))
    if not attempt.is_clean:
        kind = "failure" if attempt.task_id else "error"
        problem = SubElement(case, kind, type=attempt.stage or "compliance", message=safe(rows.trouble(attempt)))
        problem.text = "\n".join(map(safe, [attempt.goal, *attempt.trail]))
    if attempt.task_id:
        SubElement(case, "system-out").text = f"Task {attempt.task_id} on {safe(attempt.phone)}"
    return case
