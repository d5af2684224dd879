<?xml version="1.0"?>
<!-- Written for a game that scrolls sideways. -->
<bulletml type="horizontal">
  <action label="top">
    <accel><horizontal>2</horizontal><vertical type="sequence">0.1</vertical><term>5</term></accel>
    <changeSpeed><speed>1</speed><term>1</term></changeSpeed>
    <changeDirection><direction type="absolute">300</direction><term>8</term></changeDirection>
    <repeat>
      <times>6</times>
      <action>
        <fire><direction type="absolute">270 - 40 * $rand</direction><bullet/></fire>
        <fire><direction type="relative">10 * $rank</direction><bullet/></fire>
        <fire><direction type="aim">5</direction><bullet/></fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>
