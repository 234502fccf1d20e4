from knobel.cli import main

raise SystemExit(main())
