<?xml version="1.0"?>
<!-- Five arms that turn one way and then the other. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>0</direction><speed>1.7</speed><bullet/></fire>
    <repeat>
      <times>16</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire><direction type="sequence">73.3</direction><speed>1.7</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>8</wait>
      </action>
    </repeat>
    <repeat>
      <times>16</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire><direction type="sequence">70.7</direction><speed>1.7</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>8</wait>
      </action>
    </repeat>
  </action>
</bulletml>
