name: dicesports
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.15
  - anywidget>=0.9
  - hypothesis>=6
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.4,<5
  - matplotlib-base>=3.10
  - nbval>=0.11
  - numpy>=2.0
  - pillow>=11
  - psutil>=6
  - pypdf>=5
  - pytest>=8
  - python-calamine>=0.4
  - segno>=1.6
  - tornado>=6.4
  - typst-py>=0.14
  - voila>=0.5.8,<0.6
  - xlsxwriter>=3.2
  - pip
  - pip:
      - axe-playwright-python>=0.1.5
      - playwright>=1.50
      - -e .
