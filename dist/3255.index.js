export const id=3255;export const ids=[3255];export const modules={63255:(e,n,o)=>{o.r(n);o.d(n,{completionScript:()=>completionScript});var t=o(81369);var s=o(68791);var r=o(70680);var i=o(79854);var a=o(94870);const c=["SOURCE","BUNDLE","DESTINATION","FILE","FOLDER","DIR","KEY"];function offerFor(e){const{value:n,choices:o=[]}=t.lw[e];if(n===undefined)return undefined;return c.includes(n)?"files":o}const firstSentence=e=>(0,i.z8)(e).replace(/\.( .*)?$/,"");function subcommands(){const e=Object.entries(a.hi).map(([e,n])=>({name:e,about:firstSentence(n)}));const n=s.nZ.map(n=>{const o=s.Lo[n];const r=(0,s.Zo)(o).map(e=>({name:e,about:firstSentence((0,i.Pr)(n,e)),repeats:t.lw[e].repeats!==undefined,offer:offerFor(e)}));const a=(o.argument&&offerFor(o.argument))??[];return{name:n,about:firstSentence(o.about),argument:a,flags:[...r,...e]}});return[...n,{name:"completion",about:firstSentence(a.dB.about),argument:f,flags:[]}]}function bash(e){const words=e=>e==="files"?"return":`words='${e.join(" ")}'`;const n=t.TM.flatMap(e=>{const n=offerFor(e);return n?`    *' --${e}':*) ${words(n)} ;;`:[]});const o=e.flatMap(({name:e,argument:n,flags:o})=>[`    '${e} '*:-*) ${words(o.map(e=>`--${e.name}`))} ;;`,`    '${e} '*) ${words(n)} ;;`]);return`_waybill() {
  local current=$\{COMP_WORDS[COMP_CWORD]} previous=$\{COMP_WORDS[COMP_CWORD - 1]} words=
  # bash makes three words of --option=value.
  if [ "$current" = = ]; then current=; fi
  if [ "$previous" = = ]; then previous=$\{COMP_WORDS[COMP_CWORD - 2]}; fi
  if [ "$COMP_CWORD" = 1 ]; then
    words='${e.map(({name:e})=>e).join(" ")} --help --version'
  else
    case "$\{COMP_WORDS[1]} $previous:$current" in
${[...n,...o].join("\n")}
    esac
  fi
  compopt +o default 2>/dev/null
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _waybill waybill
`}function zsh(e){const quoted=e=>`'${e.replaceAll("'",`'\\''`)}'`;const action=e=>e==="files"?"_files":e.length>0?`(${e.join(" ")})`:" ";const spec=({name:e,about:n,repeats:o,offer:t})=>{const s=`[${n.replace(/[[\]\\]/g,"\\$&")}]`;return`${o?"*":""}--${e}${t?`=${s}:value:${action(t)}`:s}`};const n=e.map(({name:e,argument:n,flags:o})=>{const t=[...o.map(spec),`1::argument:${action(n)}`];return`    ${e}) _arguments \\
      ${t.map(quoted).join(" \\\n      ")} ;;`});return`#compdef waybill
_waybill() {
  if (( CURRENT == 2 )); then
    local -a subcommands=(
      ${e.map(({name:e,about:n})=>quoted(`${e}:${n}`)).join("\n      ")}
    )
    _describe command subcommands
    return
  fi
  shift words
  (( CURRENT-- ))
  case $words[1] in
${n.join("\n")}
  esac
}
# Saved as _waybill in a folder of fpath, this file is the function's body. Otherwise it registers the function.
if [[ $funcstack[1] == _waybill ]]; then _waybill "$@"; else compdef _waybill waybill; fi
`}function fish(e){const quoted=e=>`'${e.replace(/['\\]/g,"\\$&")}'`;const offered=e=>e==="files"?"-F":`-f -a ${quoted(e.join(" "))}`;const n=e.flatMap(({name:e,about:n,argument:o,flags:t})=>{const s=`-n '__waybill_command_is ${e}'`;return[`-n __fish_use_subcommand -f -a ${e} -d ${quoted(n)}`,...o==="files"?[]:[`${s} ${offered(o)}`],...t.map(({name:e,about:n,offer:o})=>`${s} -l ${e}${o?` -r ${offered(o)}`:""} -d ${quoted(n)}`)]});return`function __waybill_command_is
    set -l words (commandline -opc)
    test "$words[2]" = $argv[1]
end
${n.map(e=>`complete -c waybill ${e}`).join("\n")}
`}const l={bash,zsh,fish};const f=Object.keys(l);function completionScript(e){const n=Object.entries(l).find(([n])=>n===e.join(" "))?.[1];if(!n)throw(0,r.AN)('"completion" needs one of bash, zsh and fish. See "waybill completion --help".');return n(subcommands())}}};