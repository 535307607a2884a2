"""Lets an ordinary loop give way to a browser that cannot suspend Python.

Each function stays as it is. One that may wait also gets a twin: an async copy, in which a call
awaits the twin of what it calls. So `await call(main)` does what `main()` does, and can stop at
any wait on the way. This is pure Python, and knows nothing of pages.

- `reading` finds what each function of a file calls.
- `plan` works out from that, by bare names, which functions may wait.
- `twins` compiles their twins, each when it is first needed.
- `calling` is what twins use as they run.
- `running` has the twins of what runs other code: `import`, `exec` and `asyncio.run`.
"""

from thumbstick.runner.rewriting.calling import call, owe, twin_of
from thumbstick.runner.rewriting.plan import Plan
from thumbstick.runner.rewriting.running import follow

__all__ = ["Plan", "call", "follow", "owe", "twin_of"]
