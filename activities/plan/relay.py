"""Two planners under one name."""

from activities.plan.planner import Apps, Planner
from models.planning import Pass, Proposal, Situation
from models.task import PlannerName


class Relay:
    """The second is asked when the first passes. Each has its own part of the memory."""

    def __init__(self, name: PlannerName, first: Planner, second: Planner) -> None:
        self.name = name
        self._runners = {"first": first, "second": second}

    async def propose(self, situation: Situation, apps: Apps) -> Proposal | Pass:
        memory, stuck_on, passes = dict(situation.memory), situation.stuck_on, []
        for part, planner in self._runners.items():
            if part not in memory:
                continue
            answer = await planner.propose(
                situation.model_copy(update={"memory": memory[part], "stuck_on": stuck_on}), apps
            )
            if answer.memory is not None:
                memory[part] = answer.memory
            if isinstance(answer, Proposal):
                if_done = None if answer.memory_if_done is None else memory | {part: answer.memory_if_done}
                return answer.model_copy(update={"planner": self.name, "memory": memory, "memory_if_done": if_done})
            passes.append(answer)
            stuck_on = stuck_on or answer.stuck_on
            if answer.final or situation.brief.spec.strict:
                break
        return passes[0].model_copy(update={"memory": memory, "stuck_on": stuck_on, "final": passes[-1].final})
