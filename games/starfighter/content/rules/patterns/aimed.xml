<?xml version="1.0"?>
<!-- One shot at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>0</direction><speed>1.6 + $rank</speed><bullet/></fire>
  </action>
</bulletml>
