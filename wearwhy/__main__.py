from wearwhy.cli import main

main()
