from mizeh.cli import main

main()
