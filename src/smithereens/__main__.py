from smithereens.cli.main import main

main()
