"""Finding a recognition worker for a phone. Whichever takes this from the pool's queue answers with its address."""

from datetime import timedelta

from temporalio import workflow

from models.recognition_pool import ASSIGN_ACTIVITY, ASSIGNMENT_WORKFLOW, RecognitionOffer


@workflow.defn(name=ASSIGNMENT_WORKFLOW)
class RecognitionAssignment:
    @workflow.run
    async def run(self) -> RecognitionOffer:
        offer: RecognitionOffer = await workflow.execute_local_activity(
            ASSIGN_ACTIVITY, result_type=RecognitionOffer, start_to_close_timeout=timedelta(minutes=1)
        )
        return offer
