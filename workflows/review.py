"""The two-weekly review of templates."""

from temporalio import workflow

from models.experience_reports import REVIEW_TEMPLATES, WORKFLOW_NAMES, ReviewReport
from workflows.nightly import carry_out


@workflow.defn(name=WORKFLOW_NAMES["review"], failure_exception_types=[Exception])
class TemplateReview:
    @workflow.run
    async def run(self) -> ReviewReport:
        return await carry_out(REVIEW_TEMPLATES, "Demote and archive little-used and failing templates")
