markers: [pyproject.toml, setup.py, setup.cfg, tox.ini, requirements.txt]
manifests: [pyproject.toml, setup.py, setup.cfg, "requirements*.txt", uv.lock, poetry.lock]
unresolved: 'No module named|Cannot find implementation or library stub'
# The path puts this copy's code before any that the install saw.
tool: {run: 'PYTHONPATH=src:. .venv/bin/python'}
install:
  - {run: uv sync --frozen --all-extras, file: uv.lock}
  - {run: POETRY_VIRTUALENVS_IN_PROJECT=true poetry install, file: poetry.lock}
  - run: python3 -m venv .venv && for list in requirements*.txt; do .venv/bin/pip install -q -r "$list" || exit; done
    file: [requirements.txt, requirements-dev.txt]
  - {run: "python3 -m venv .venv && .venv/bin/pip install -q -e '.[dev,test,tests]'"}
typecheck:
  - {run: '{tool} -m mypy .', file: [pyproject.toml, setup.cfg, mypy.ini], has: '(?m)^\[(tool\.)?mypy'}
lint:
  - {run: '{tool} -m ruff check .', file: [ruff.toml, .ruff.toml]}
  - {run: '{tool} -m ruff check .', file: pyproject.toml, has: '(?m)^\[tool\.ruff'}
test:
  - run: '{tool} -m pytest'
    file: [pytest.ini, pyproject.toml, setup.py, setup.cfg, tox.ini, requirements.txt, requirements-dev.txt]
    has: pytest
  - {run: '{tool} -m unittest discover -s tests', file: tests}
