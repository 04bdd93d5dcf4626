from casino.cli import main

main(prog_name="casino")
