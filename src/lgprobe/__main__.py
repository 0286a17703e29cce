from lgprobe.cli import main

main()
