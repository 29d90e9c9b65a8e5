<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hopstone.Hopstone</id>
  <name>Hopstone</name>
  <name xml:lang="zh-CN">跳石</name>
  <summary>Hold to charge, release to jump</summary>
  <summary xml:lang="zh-CN">按住蓄力，松开起跳</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Send a ball from platform to platform, over ice and sand, off ramps and springs, and through cages of sparks.
      Every jump on offer has been proved possible, and after a miss the game says how early or late you were.
    </p>
    <p>There is an endless run, a daily course, 24 designed courses, a practice mode and a paper plane to fly.</p>
  </description>
  <launchable type="desktop-id">org.hopstone.Hopstone.desktop</launchable>
  <provides>
    <binary>hopstone</binary>
    <mediatype>application/x-hopstone-replay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
