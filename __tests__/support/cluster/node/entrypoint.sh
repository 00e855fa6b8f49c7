# What every image runs, unless its pod gives a command. It prints $LOG. An image named "task" then ends, and any other
# answers on port 8080 with its tag, and at /metrics with $ERRORS. Words in the tag change that:
#   crash  exits with 1      slow  takes 2.5 s to start      never  hangs, until SIGUSR1 ends it with success
trap 'exit 143' TERM
trap 'exit 0' USR1
[ -n "$LOG" ] && echo "$LOG"

case $IMAGE_TAG in
*crash*) exit 1 ;;
*slow*) sleep 2.5 & wait ;;
*never*) sleep inf & wait ;;
esac
[ "$IMAGE_NAME" = task ] && exit 0

# This is writable also where the root file system is not.
cd /dev/shm || exit
echo "$IMAGE_TAG" > index.html
echo "errors ${ERRORS:-0}" > metrics
httpd -p 8080
sleep inf & wait
