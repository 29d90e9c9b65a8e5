<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hopstone-replay">
    <comment>Hopstone replay</comment>
    <comment xml:lang="zh_CN">跳石回放</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.hopstone.Hopstone"/>
    <glob pattern="*.hopreplay"/>
  </mime-type>
</mime-info>
