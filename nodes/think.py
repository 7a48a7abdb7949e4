from mizeh_core.errors import MizehError
from mizeh_core.research.loop import Outcome, Research
from mizeh_core.research.opening import has_kept_back_lead, open_case
from mizeh_core.workspace import Workspace
from nodes.state import ResearchState, Update, turn_of, watcher
from prompts.model import tell


def _begin(state: ResearchState, workspace: Workspace) -> Research | Outcome:
    # The model can be changed at any moment, and must be the one that its view was made for.
    if (model := workspace.model) is None:
        return Outcome()
    turn, request = turn_of(state, workspace), state["request"]
    say, said = turn.say(request), [str(message.text) for message in state["messages"][:-1]]
    try:
        case = open_case(turn, request, state["plan"], state["leads"], said)
    except MizehError:
        return Outcome(note=say("fallback", reason=say("reason.exclusions")))
    if case is None:
        return Outcome(note=say("model.kept_back"))
    watcher().on_step(say("step.first"))
    return Research(case, model, tell, workspace.settings.model_steps)


def think(state: ResearchState, *, workspace: Workspace) -> Update:
    """One request to the model. It asks for look-ups, or gives an answer, which code checks."""
    research = state.get("work") or _begin(state, workspace)
    if isinstance(research, Outcome):
        return {"outcome": research}
    research.think(watcher())
    update: Update = {"work": research, "transcript": list(research.transcript)}
    if outcome := research.outcome:
        turn = turn_of(state, workspace)
        if outcome.answer and outcome.answer.found == "nothing" and has_kept_back_lead(turn, state["leads"]):
            outcome = Outcome(note=turn.say(state["request"])("model.kept_back"), steps=outcome.steps)
        update["outcome"] = outcome
    return update
