"""One firing of a schedule."""

from datetime import timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy, SearchAttributeKey

from models.schedule import SCHEDULED_WORKFLOW, START_SCHEDULED, Fired, Firing

_DUE = SearchAttributeKey.for_datetime("TemporalScheduledStartTime")


@workflow.defn(name=SCHEDULED_WORKFLOW, failure_exception_types=[Exception])
class ScheduledStart:
    @workflow.run
    async def run(self, firing: Firing) -> Fired:
        fired: Fired = await workflow.execute_activity(
            START_SCHEDULED.name,
            firing.model_copy(update={"due": workflow.info().typed_search_attributes.get(_DUE)}),
            result_type=Fired,
            start_to_close_timeout=timedelta(seconds=30),
            retry_policy=RetryPolicy(maximum_interval=timedelta(seconds=10)),
        )
        return fired
